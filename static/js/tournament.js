import "./copy.js";
import "./dialog.js";
import "./find.js";
import "./live.js";
import "./print_choices.js";
import "./taps.js";

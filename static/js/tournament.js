import "./copy.js";
import "./dialog.js";
import "./live.js";
import "./print_choices.js";
import "./taps.js";

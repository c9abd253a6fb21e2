import "./copy.js";
import "./dialog.js";
import "./find.js";
import "./labels.js";
import "./live.js";
import "./options.js";
import "./print_choices.js";
import "./taps.js";

// What the style sheets cannot do. Every page reads without it.

import "./reading/signposts.js";
import "./reading/dialogs.js";
import "./reading/code-switch.js";
import "./reading/edition-switch.js";
import "./reading/scrolling-boxes.js";

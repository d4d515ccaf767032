// The calculator's page. Its forms are bundled together so that they share one Python.

import "./table.js";
import "./showdown.js";

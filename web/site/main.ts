// The page as a static site: the engine is in a worker instead of a server, and the files are kept for use offline.

import "./start";
import "../src/main";

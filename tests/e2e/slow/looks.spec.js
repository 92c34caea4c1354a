import { testAgainstWcag } from "../looks.js";

for (const look of ["light high-contrast", "dark high-contrast", "forced-colours"]) testAgainstWcag(look);

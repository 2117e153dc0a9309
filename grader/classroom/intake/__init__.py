"""From a download and a roster to whose work is whose."""

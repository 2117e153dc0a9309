"""Files, archives, notebooks and answer sheets, read into one record of work."""

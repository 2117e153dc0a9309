"""The one way from work to a result: prepare, run, judge and diagnose."""

"""The only place that knows the rules."""

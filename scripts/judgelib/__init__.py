"""The modules behind `scripts/judge` and `scripts/maintain`."""

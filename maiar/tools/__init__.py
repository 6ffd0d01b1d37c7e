"""The designer's workbench: what the commands of `maiar` do besides playing."""

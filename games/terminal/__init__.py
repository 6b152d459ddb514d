"""Any game in a terminal, worked from its choices and events alone. Imports no Django."""

"""Making a whole emergency from a code."""

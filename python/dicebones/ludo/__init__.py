"""The rules of Ludo Dhaka and its opponents. No engine, no I/O, no clock."""

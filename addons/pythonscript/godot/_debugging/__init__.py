"""What a running game offers its programmer: the debuggers, and new code without a restart."""

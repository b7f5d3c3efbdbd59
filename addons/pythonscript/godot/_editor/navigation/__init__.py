"""Completion, signatures, hover and go-to-definition. Jedi answers, in a process of its own."""

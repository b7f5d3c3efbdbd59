"""Modules that note when they run."""

PREFIX = "ran " + "in"

"""Tests of node scripts: which they are, and how pytest runs them inside the engine."""

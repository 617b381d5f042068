"""What several front ends share. Like them, it uses only the public API."""

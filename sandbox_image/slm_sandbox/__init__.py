"""Code that runs inside the sandbox. The host sends it at start-up and never imports it."""

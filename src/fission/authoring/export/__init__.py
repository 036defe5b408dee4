"""`fission export`: gathers the runtime, the code and a work into a static site."""

"""Reads and writes text, JSON, TOML, archives, packs and catalogs. It knows no mode."""

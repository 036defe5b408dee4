"""What the front ends share: translation, key maps, and the words for what happens."""

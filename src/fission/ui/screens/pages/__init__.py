"""The pages: title, menus, the game itself, and what is opened from them."""

"""One open game: a line in, a result out, saved. The only door for both front ends."""

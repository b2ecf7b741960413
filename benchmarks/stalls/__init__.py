"""One user does all that is heavy, while others play."""

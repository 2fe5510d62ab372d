"""The shared city and the browser: servers, and the clients that reach them."""

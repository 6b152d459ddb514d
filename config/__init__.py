"""The site as a whole: settings, routes, servers and the one error format."""

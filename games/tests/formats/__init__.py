"""Sites as each release stored them. A version's folder is never changed: a new format gets a new one."""

/** The Wartable site. Its FRONTEND_ORIGINS must list the origin that serves this folder. */
export const SITE = "http://127.0.0.1:8000";

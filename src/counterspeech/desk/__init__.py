"""The web app in which staff edit and approve drafts: routes, service, repository and worker."""

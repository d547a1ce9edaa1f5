"""The files that users keep: models, projects and lessons."""

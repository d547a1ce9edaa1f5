"""Reading tables; writing models, projects and exports."""

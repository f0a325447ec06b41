"""Our solo game. Once there is an objective, its verbs take the place of the article's."""

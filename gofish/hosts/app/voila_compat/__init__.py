"""Whatever leans on the insides of Voilà and Jupyter."""

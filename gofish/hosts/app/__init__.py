"""The course served through Voilà, to one learner or a class."""

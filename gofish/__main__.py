"""`python -m gofish` is the `gofish` command."""

from gofish.app.cli import main

raise SystemExit(main())

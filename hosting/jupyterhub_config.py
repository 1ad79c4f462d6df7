"""JupyterHub for a school: jupyterhub -f hosting/jupyterhub_config.py

Learners sign in with their accounts on this machine. docs/hosting.md has the steps.
"""

from pathlib import Path

c = get_config()  # noqa: F821

c.Authenticator.allow_all = True
c.Spawner.args = [f"--config={Path(__file__).resolve().with_name('jupyter_server_config.py')}"]
c.Spawner.default_url = "/lab/tree/my-gofish/00-start.ipynb"  # or "/gofish/", to land in the app
c.Spawner.http_timeout = 120  # A whole class signs in at once.

"""Each thing that the server assumes of Voilà's and Jupyter's insides."""

import inspect

from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from jupyter_server.services.kernels.kernelmanager import MappingKernelManager, ServerKernelManager

from gofish.hosts.app.kernels.manager import Kernels
from gofish.hosts.app.voila_compat.undocumented import QuietKernel, voila_settings


def test_voila_gives_its_settings_without_reading_its_configuration(tmp_path, monkeypatch):
    (tmp_path / "voila.json").write_text('{"Voila": {"base_url": "/loose/"}}')
    monkeypatch.chdir(tmp_path)
    settings = voila_settings(Kernels, connection_dir=str(tmp_path))
    assert settings["base_url"] == "/"
    assert isinstance(settings["kernel_manager"], Kernels)
    assert "execute_request" not in settings["kernel_manager"].allowed_message_types
    assert {"cookie_secret", "identity_provider", "authorizer"} <= settings.keys()


def test_events_still_go_through_emit():
    theirs, ours = (inspect.signature(kind.emit) for kind in (ServerKernelManager, QuietKernel))
    assert theirs.parameters.keys() == ours.parameters.keys()


def test_jupyter_still_watches_activity_and_waits_for_it():
    assert "self.start_watching_activity(kernel_id)" in inspect.getsource(MappingKernelManager)
    assert 'execution_state == "starting"' in inspect.getsource(ZMQChannelsWebsocketConnection)

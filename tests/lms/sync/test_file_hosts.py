import pytest

from chalkmark.core.addresses import is_public
from chalkmark.lms.outbound import LmsError
from chalkmark.lms.sync import file_hosts
from tests.support.fake_lms import Response, serve

pytestmark = pytest.mark.sqlite

LMS = "https://lms.example"


@pytest.fixture
def neighbour(monkeypatch):
    """A server beside ours that no admin has listed, and the requests that reach it."""
    monkeypatch.delenv("CHALKMARK_LMS_FILE_HOSTS")
    requests = []
    with serve(lambda request: requests.append(request) or Response(b"Notes")) as url:
        yield url, requests


def test_only_addresses_on_the_internet_at_large_are_public():
    private = (
        *("127.0.0.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1", "169.254.0.9"),
        *("100.64.0.1", "224.0.0.1", "255.255.255.255", "::", "::1", "fe80::1%eth0", "fd00::1"),
        *("fec0::1", "ff0e::1", "::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::"),
    )
    assert not list(filter(is_public, private))
    assert all(map(is_public, ("93.184.216.34", "2606:2800::1", "64:ff9b::5db8:d822")))


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433"])
def test_a_file_on_the_servers_network_is_not_asked_for(site, neighbour, host):
    url, requests = neighbour
    with pytest.raises(LmsError, match="CHALKMARK_LMS_FILE_HOSTS"):
        file_hosts.fetch_without_token(site, LMS, url.replace("127.0.0.1", host))
    assert not requests


def test_nor_is_one_whose_name_leads_there_only_the_second_time(site, neighbour, monkeypatch):
    url, requests = neighbour
    monkeypatch.setattr(file_hosts, "addresses_of", lambda _: [])
    with pytest.raises(LmsError, match="own network"):
        file_hosts.fetch_without_token(site, LMS, url)
    assert not requests


@pytest.mark.parametrize("is_listed", [True, False])
def test_a_listed_host_and_the_lms_itself_are_asked(site, neighbour, monkeypatch, is_listed):
    url, _ = neighbour
    monkeypatch.setenv("CHALKMARK_LMS_FILE_HOSTS", "files.example, 127.0.0.1" * is_listed)
    assert file_hosts.fetch_without_token(site, LMS if is_listed else url, url).read() == b"Notes"

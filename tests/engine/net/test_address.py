import pytest

from romi_engine.core.net_problems import NetError, NetProblem
from romi_engine.net.address import read_address


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("192.168.1.20", "192.168.1.20"),
        ("  192.168. 001.020 : 7000\n", "192.168.1.20:7000"),
        ("192.168.1.20 7000", "192.168.1.20:7000"),
        ("\ufeff１９２.168.1.20：7000\u200e", "192.168.1.20:7000"),
        ("Kitchen-PC.local", "kitchen-pc.local"),
        ("çay.example:", "xn--ay-3ia.example"),
        ("WS://example.org:80/", "ws://example.org:80"),
        ("<https://example.org/Romi>", "wss://example.org/Romi"),
        ("2001:DB8:0::7", "[2001:db8::7]"),
        ("[2001:db8::7]:7000", "[2001:db8::7]:7000"),
        ("wss://::1", "wss://[::1]"),
        ("fe80::1%eth0", "[fe80::1%eth0]"),
    ],
)
def test_an_address_reads_as_people_type_it(typed, meant):
    assert str(read_address(typed)) == meant
    assert read_address(meant) == read_address(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "",
        " ",
        "two words",
        "ftp://a",
        "a:0",
        "a:65536",
        "a:b",
        "1.2.3",
        "1.2.3.256",
        "[::1",
        "a@b",
        "a..b",
        "a" * 999,
    ],
)
def test_what_is_no_address_says_so(typed):
    with pytest.raises(NetError) as caught:
        read_address(typed)
    assert caught.value.code is NetProblem.BAD_ADDRESS


@pytest.mark.parametrize(
    ("typed", "tried"),
    [
        ("10.0.0.2", "ws://10.0.0.2:7664 wss://10.0.0.2:7664"),
        ("example.org", "ws://example.org:7664 wss://example.org:7664 wss://example.org:443"),
        ("wss://example.org", "wss://example.org:443 wss://example.org:7664"),
        ("wss://example.org:9", "wss://example.org:9"),
    ],
)
def test_what_was_left_out_is_tried_and_wss_is_never_given_up(typed, tried):
    assert " ".join(map(str, read_address(typed).candidates())) == tried

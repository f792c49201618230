"""Plays two real windows against each other, in network namespaces that have no route out.

Its arguments are the program and iroh-relay. It first moves itself into namespaces of its own.
"""

import os
import re
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from isolation import arguments_once_isolated
from patience import waiter

PROGRAM, RELAY_PROGRAM = arguments_once_isolated()
RELAY = "http://198.51.100.1:3340"
PATIENCE_SECONDS = 90
wait_for = waiter(PATIENCE_SECONDS, pause=0.2)
ENVIRONMENT = {"PATH": os.environ["PATH"] + ":/usr/sbin:/sbin"}


def run(*commands, inside=None, **options):
    for command in commands:
        prefix = ["ip", "netns", "exec", inside] if inside else []
        subprocess.run(prefix + command.split(), check=True, env=ENVIRONMENT, **options)


def start(cleanup, command, **options):
    process = subprocess.Popen(command, **{"env": ENVIRONMENT, **options})
    cleanup.callback(process.kill)
    return process


class Computer:
    """A network namespace, a display and a folder."""

    def __init__(self, cleanup, name, settings=""):
        self.cleanup, self.name = cleanup, name
        self.home = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        (self.home / "settings.ron").write_text(f'(muted: true, player_1_name: "{name}", {settings})')
        run(f"ip netns add {name}", f"ip -n {name} link set lo up")
        screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x900x24"]
        display = start(cleanup, screen, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True).stdout.readline()
        self.environment = {**ENVIRONMENT, "DISPLAY": f":{display.strip()}", "CONNECT_FOUR_HOME": str(self.home)}

    def xdotool(self, *arguments):
        return subprocess.check_output(["xdotool", *arguments], env=self.environment, text=True, timeout=PATIENCE_SECONDS)

    def launch(self, *arguments):
        command = ["ip", "netns", "exec", self.name, PROGRAM, *arguments]
        self.process = start(self.cleanup, command, env=self.environment, stdout=subprocess.PIPE, text=True)
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Connect Four$", "windowfocus", "--sync")
        time.sleep(1)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def press(self, *keys):
        self.xdotool("key", "--delay", "300", *keys)

    def game(self):
        """The latest that is stored, as `show` prints it."""
        files = sorted(self.home.glob("games/*.ron"))
        return subprocess.check_output([PROGRAM, "show", files[-1]], text=True) if files else ""

    def moves(self):
        return "".join(re.findall(r"^Moves: (\w+)", self.game(), re.MULTILINE))


def cable(one, one_end, one_address, other, other_end, other_address):
    run(f"ip link add {one_end} netns {one} type veth peer name {other_end} netns {other}")
    for place, end, address in [(one, one_end, one_address), (other, other_end, other_address)]:
        run(f"ip address add {address}/24 dev {end}", f"ip link set {end} up", inside=place)


def meet(host, guest, relay):
    host.launch("--invite", "--relay", relay)
    guest.launch("--join", host.process.stdout.readline().strip(), "--relay", relay)
    wait_for("both to store the game", lambda: host.game() and guest.game())


def agree(host, guest, moves):
    wait_for(f"both to have {moves}", lambda: host.moves() == guest.moves() == moves)


def play(host, guest, before, moves):
    for letter in moves:
        [host, guest][len(before) % 2].press(letter.lower())
        before += letter
        agree(host, guest, before)


def check_the_end(host, guest):
    assert all(computer.game().endswith("Game over, player 1 wins\n") for computer in (host, guest))
    keys = [*host.home.glob("keys/*"), *guest.home.glob("keys/*")]
    assert [key.stat().st_mode & 0o777 for key in keys] == [0o600] * 2


def on_one_network(cleanup, host_name, guest_name, settings=""):
    host, guest = Computer(cleanup, host_name, settings), Computer(cleanup, guest_name, settings)
    cable(host_name, "eth0", "192.168.7.2", guest_name, "eth0", "192.168.7.3")
    for name in (host_name, guest_name):
        run("ip route add 224.0.0.0/4 dev eth0", inside=name)
    return host, guest


def directly(cleanup):
    """Both are killed, and both come back at other addresses. Then one moves in mid-game."""
    host, guest = on_one_network(cleanup, "Ana", "Ben")
    meet(host, guest, "off")
    play(host, guest, "", "AB")
    guest.kill()
    host.press("a")
    wait_for("the move to be stored", lambda: host.moves() == "ABA")
    host.kill()
    for computer, number in [(host, 12), (guest, 13)]:
        changes = ["ip address flush dev eth0", f"ip address add 192.168.7.{number}/24 dev eth0"]
        run(*changes, "ip route replace 224.0.0.0/4 dev eth0", inside=computer.name)
        computer.launch()
        computer.press("6")
    agree(host, guest, "ABA")
    play(host, guest, "ABA", "BA")
    changes = ["ip address flush dev eth0", "ip address add 192.168.7.23/24 dev eth0"]
    run(*changes, "ip route replace 224.0.0.0/4 dev eth0", inside=guest.name)
    play(host, guest, "ABABA", "BA")
    check_the_end(host, guest)


def from_the_list(cleanup):
    host, guest = on_one_network(cleanup, "Cem", "Dee", 'relay: "off"')
    host.launch("--invite")
    guest.launch()
    sockets = subprocess.check_output("ip netns exec Dee ss -tuanH".split(), env=ENVIRONMENT, text=True)
    assert not sockets, f"the menu has opened {sockets}"
    guest.press("f")
    wait_for("the guest to call", lambda: guest.press("1") or list(guest.home.glob("keys/*")))
    time.sleep(3)
    assert not host.game() and not guest.game(), "the guest got in without a yes"
    wait_for("the host's yes to count", lambda: host.game() or host.press("y"))
    wait_for("the guest to store the game", guest.game)
    play(host, guest, "", "DC")


def behind_two_nats(cleanup):
    """Neither router lets anything in that was not asked for."""
    host, guest = Computer(cleanup, "Eva"), Computer(cleanup, "Finn")
    run("ip netns add internet")
    run("ip link set lo up", "ip address add 198.51.100.1/32 dev lo", "sysctl -qw net.ipv4.ip_forward=1", inside="internet")
    for number, computer in enumerate([host, guest], 1):
        router = f"router{number}"
        run(f"ip netns add {router}")
        cable(computer.name, "eth0", f"192.168.{number}.2", router, "home", f"192.168.{number}.1")
        cable(router, "world", f"100.64.{number}.2", "internet", router, f"100.64.{number}.1")
        run(f"ip route add default via 192.168.{number}.1", inside=computer.name)
        run(f"ip route add default via 100.64.{number}.1", "sysctl -qw net.ipv4.ip_forward=1", inside=router)
        rules = """table ip router {
            chain out { type nat hook postrouting priority 100; oifname "world" masquerade; }
            chain through { type filter hook forward priority 0; iifname "world" ct state new drop; }
        }\n"""
        run("nft -f -", inside=router, input=rules, text=True)
    start(cleanup, ["ip", "netns", "exec", "internet", RELAY_PROGRAM, "--dev"], stdout=subprocess.DEVNULL)
    listening = "ip netns exec internet ss -tlnH".split()
    wait_for("the relay", lambda: ":3340" in subprocess.check_output(listening, env=ENVIRONMENT, text=True))

    meet(host, guest, RELAY)
    play(host, guest, "", "AB")
    run("ip link set router2 down", inside="internet")
    host.press("a")
    time.sleep(15)  # Longer than a silent line lasts.
    assert (host.moves(), guest.moves()) == ("ABA", "AB")
    run("ip link set router2 up", inside="internet")
    agree(host, guest, "ABA")
    play(host, guest, "ABA", "B")
    host.kill()
    host.launch()
    host.press("6")
    play(host, guest, "ABAB", "ABA")
    check_the_end(host, guest)


def with_nothing_sent_astray(cleanup):
    """The host's router counts what it is asked to pass on. Beyond it are the guest and a dead resolver."""
    host, guest = Computer(cleanup, "Gus"), Computer(cleanup, "Hana")
    run("ip netns add gateway")
    for number, computer in enumerate([host, guest], 1):
        cable(computer.name, "eth0", f"192.168.{number}.2", "gateway", computer.name, f"192.168.{number}.1")
        run(f"ip route add default via 192.168.{number}.1", inside=computer.name)
    run("sysctl -qw net.ipv4.ip_forward=1", inside="gateway")
    rules = """table ip watch {
        set seen { type ipv4_addr; flags dynamic; }
        chain in { type filter hook prerouting priority 0; iifname "Gus" ip daddr != 224.0.0.0/4 add @seen { ip daddr }; }
    }\n"""
    run("nft -f -", inside="gateway", input=rules, text=True)
    (host.home / "resolv.conf").write_text("nameserver 192.168.2.53\n")
    run(f"mount --bind {host.home}/resolv.conf /etc/resolv.conf")

    def contacted():
        """Since the last call."""
        time.sleep(8)
        seen = subprocess.check_output("ip netns exec gateway nft list set ip watch seen".split(), env=ENVIRONMENT, text=True)
        host.kill()
        guest.kill()
        run("nft flush set ip watch seen", inside="gateway")
        return set(re.findall(r"\d+\.\d+\.\d+\.\d+", seen))

    own_relay = "https://relay.invalid"
    for (inviter, its_relay), (joiner, relay), allowed in [
        ((host, "off"), (guest, own_relay), set()),
        ((guest, own_relay), (host, "off"), set()),
        ((guest, own_relay), (host, own_relay), {"192.168.2.2", "192.168.2.53"}),
    ]:
        inviter.launch("--invite", "--relay", its_relay)
        joiner.launch("--join", inviter.process.stdout.readline().strip(), "--relay", relay)
        if allowed:
            wait_for("both to store the game", lambda: host.game() and guest.game())
        assert (seen := contacted()) == allowed, f"{seen} were contacted"


os.makedirs("/tmp/.X11-unix", exist_ok=True)
run("mount -t tmpfs none /run", "mount -t tmpfs none /tmp/.X11-unix")
for trial in (directly, from_the_list, behind_two_nats, with_nothing_sent_astray):
    with ExitStack() as cleanup:
        trial(cleanup)
    print("Two real windows played", trial.__name__.replace("_", " "), flush=True)

"""Guests for the monkey's tables, who come, play, talk and go at random."""

import time

from romi_engine.net import messages
from romi_engine.net.address import Address
from romi_engine.net.client import Client
from romi_engine.net.guest import SeatUpdate, move_message
from tests.tables import best_move

_MOST = 5


class _Guest:
    def __init__(self, thread, ticket, name, role):
        self.thread, self.game = thread, None
        hello = messages.Join(messages.PROTOCOL, name, ticket.code, role)
        self.client = Client(Address("127.0.0.1", ticket.port, secure=False), hello, self._hear)
        self.job = thread.start(self.client.run())

    def send(self, request):
        self.thread.call(self.client.send, request)

    def _hear(self, event):
        if isinstance(event, messages.TableNews):
            self.game = event.setup.game
        elif isinstance(event, SeatUpdate) and not event.record and event.view.turn == event.view.seat:
            self.client.send(move_message(self.game, event.number, best_move(self.game, event.view)))


class Guests:
    def __init__(self, network, random):
        self._network, self._random, self._guests = network, random, []

    def act(self):
        joiner, pick = self._network.joiner, self._random.choice
        connection = joiner.connection
        if not (connection and connection.is_own and connection.connected):
            self.go_home()
            return
        self._guests = [guest for guest in self._guests if not guest.job.done()]
        if len(self._guests) < self._random.randrange(1, _MOST):
            name, role = pick(["Bo", "<b>&Cem", "W" * 24]), pick([*messages.Role, messages.Role.EITHER])
            self._guests.append(_Guest(joiner._thread, connection.ticket, name, role))
        elif self._random.random() < 0.02:
            pick(self._guests).job.cancel()
        else:
            is_on = pick([True, True, False])
            wishes = messages.Ready(is_on), messages.AskSeat(is_on), messages.Back()
            pick(self._guests).send(pick([*wishes, messages.Say(pick(list(messages.Phrase)))]))
        self._hurry(connection)
        time.sleep(0.01)

    def go_home(self):
        while self._guests:
            self._guests.pop().job.cancel()

    def _hurry(self, connection):
        """Random input seldom deals, and never ends a game."""
        game = self._network.joiner.game
        if not connection.is_playing and self._random.random() < 0.1:
            connection.send(messages.Start())
        elif game and game.guest.is_own_turn and self._random.random() < 0.7:
            link = game.guest.link
            connection.send(
                move_message(link.game, link.latest.number, best_move(link.game, link.latest.view))
            )

- name: cards of his colour leaving a hand pay for turning such a die
  p1: {play: [Thrawn]}
  p2: {play: [Foe = red character die - - - - - -, Monk = blue character die - - - - - -], deck: [Ploy = red event, Plan = red event, Gem = blue event, Junk = event, Hut = support]}
  setup: true
  luck: [Thrawn 2Dr]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - p2: 2 to Foe
    - p1: [name red, pass]
    - p2: play Ploy
    - p1: pass
    - p2: play Gem
    - p1: pass
    - p2: activate Foe
    - p1: pass
    - p2: activate Monk
    - expect: {Thrawn: resources 1}
    - p1: pass
    - p2: [reroll with Plan, pick Foe -, done]
    - expect: {Thrawn: resources 2}
    - p1: use Thrawn
  expect: {Thrawn: resources 0, next: p2}

- name: it is whose hand that counts, not who plays the card
  p1: {play: [Thrawn], deck: ["Theft = red event; play: play one of opponent.hand red"]}
  p2: {play: [Foe = red character], deck: [Ploy = red event]}
  setup: true
  luck: [Thrawn 2Dr]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, name red, play Theft]
  expect: {Thrawn: resources 1}

- name: a set-aside die of the colour can be turned
  p1: {play: [Thrawn], deck: ["Hoard = event; play: place 2 resources on you.characters"]}
  p2: {play: [Foe = red character], deck: ["Call = event; play: roll a die of card 15015"]}
  setup: true
  luck: [Thrawn 2Dr, Snowtrooper 1R]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, name red, play Hoard]
    - p2: play Call
    - p1: [use Thrawn, side 1RD]
  expect: {Thrawn: resources 0, p2: {pool: [Snowtrooper 1RD]}}

- name: he gathers nothing while he has lost his abilities
  p1: {play: [Thrawn]}
  p2: {play: [Foe = blue character], deck: [Ploy = red event, "09005"]}
  setup: true
  luck: [Thrawn 2Dr]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, name red, pass]
    - p2: play Mind Extraction
    - p1: pass
    - p2: play Ploy
  expect: {Thrawn: resources 0}

- name: another Thrawn's colour is not his
  p1: {play: [Mine = 21017], deck: ["Hoard = event; play: place 2 resources on you.characters"]}
  p2: {play: [Theirs = 21017]}
  setup: true
  luck: [Mine 2Dr, Theirs 1Dr, Theirs 1R]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pick p1, name blue]
    - p2: name red
    - p1: play Hoard
    - p2: activate Theirs
    - p1: use Mine
  expect: {Mine: resources 0, p2: {pool: [Theirs 1R]}, next: p2}

- name: back from defeat he has no colour, not even gray
  script: |
    card 90001 "Rebirth"
      event
      cost 0
      play:
        fallen = defeat you.characters unique
        put fallen into play
        place 2 resources on fallen
  p1: {play: [Thrawn, Aide = red character], deck: [Rebirth]}
  p2: {play: [Foe = gray character die 1MD 1RD 1Sh 1R - -]}
  setup: true
  luck: [Thrawn 2Dr, Foe 1MD, Foe 1R]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, name red, play Rebirth]
    - p2: activate Foe
    - p1: use Thrawn
  expect: {Thrawn: resources 0, p2: {pool: [Foe 1R]}, next: p2}

- name: a card that Sith Holocron switches into play has left the hand
  p1: {play: [Thrawn]}
  p2: {play: [Foe = blue character die - - - - - -], deck: ["01016", Trick = blue upgrade ability cost 3]}
  setup: true
  luck: [Thrawn 2Dr, Sith Holocron Sp]
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, name blue, pass]
    - p2: play Sith Holocron
    - p1: pass
    - p2: activate Foe
    - p1: pass
    - p2: [resolve Sith Holocron Sp, "no"]
  expect: {Trick: on Foe, Thrawn: resources 2}

# Clarifications of the arh reference whose cards have no script yet. A made-up
# card tests the same point of the rules.

- name: a trigger on rolling a die also hears a reroll
  source: arh clarifications, Blackmail
  p1:
    play: ["Crook = character health 10 die 1R 2R 1MD 1RD 1F -; after self.dice is rolled: gain 1 resource"]
    pool: [Crook 1MD]
    hand: [Dodge]
  steps:
    - p1: reroll with Dodge
  expect: {p1: {resources: 1}}

- name: resolving a die as another symbol neither waives its cost nor frees a modifier
  source: arh clarifications, C-3PO
  p1:
    play: ["Droid = character health 10; action: resolve one of you.pool as resource"]
    pool: [3RD1, +2MD, 1Sh, 2F]
  steps:
    - p1: use Droid
    - offers: [resolve 1Sh as resource, resolve 2F as resource]

- name: a die resolved as a special has no value
  source: arh clarifications, C-3PO
  p1:
    play:
      - "Droid = character health 10; action: resolve one of you.pool as special"
      - "Gadget = support cost 1 die 3R Sp - - - -; special: draw 1; after self.dice is resolved: gain amount resources"
    pool: [Gadget 3R]
  steps:
    - p1: use Droid
  expect: {p1: {hand: 1, resources: 0}}

- name: a character die may be chosen while it is on its card
  source: arh clarifications, Carbon-freezing Chamber
  p1: {play: [Hero = character, "Chamber = support cost 0; action: hold one of opponent.characters.dice on self"]}
  p2: {play: [Rey]}
  steps:
    - p1: use Chamber
    - p2: activate Rey
  expect: {p2: {pool: []}}

- name: an upgrade moves past its restriction to a full character, who discards one
  source: arh clarifications, Cargo Hold
  p1:
    play: [Jedi = blue character, "Full = red character health 10; action: attach you.upgrades blue to self", Mind Probe (on Jedi), Jetpack (on Full), Comlink (on Full), Datapad (on Full)]
  steps:
    - p1: [use Full, pick Datapad]
  expect: {Mind Probe: on Full, Datapad: in discard}

- name: a discount that comes before playing does not bring a card under a limit on its cost
  source: arh clarifications, Destiny
  p1:
    play: [Jedi = blue character, It Binds All Things]
    hand: ["Fate = event cost 0; play: play one of you.hand where it.price <= 2 for free", Lightsaber]
  steps:
    - p1: play Fate
  expect: {Lightsaber: in hand, next: p2}

- name: a block that the deck cannot pay for blocks nothing
  source: arh clarifications, Force Illusion
  script: |
    card 99001 "Seer"
      character
      health 10 points 10
      before self is damaged:
        discard top amount of you.deck
        then block amount
  p1: {pool: [3MD]}
  p2:
    play: [Seer]
    deck: [2x Filler]
  steps:
    - p1: [resolve 3MD, pick Seer]
  expect: {Seer: damage 3, p2: {deck: []}}

- name: a die showing focus may be turned to another focus side
  source: arh clarifications, My Ally Is The Force
  p1:
    play: [Ally = character die 1F 2F 1R 1MD 1RD -]
    pool: [Ally 1F]
    hand: ["Nudge = event cost 0; play: turn one of you.pool to showing focus"]
  steps:
    - p1: play Nudge
  expect: {p1: {pool: [Ally 2F]}}

- name: a die aimed at two characters is paid for once
  source: arh clarifications, Salvo
  p1: {pool: [3RD1], resources: 2, hand: ["Volley = event cost 0; play: resolve one of you.pool against two"]}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [play Volley, pick A, pick B]
  expect: {A: damage 3, B: damage 3, p1: {resources: 1}}

- name: making a character elite twice gives it one more character die
  source: arh clarifications, Training
  script: |
    card 99001 "Drill"
      upgrade
      cost 0
      after self is played: promote host
  p1: {play: [Rebel Trooper], hand: [2x Drill]}
  steps:
    - p1: play Drill
    - p2: pass
    - p1: [play Drill, done]
  expect: {Rebel Trooper: "elite, dice 2"}

- name: a stolen card goes under its owner's deck
  source: arh clarifications, Ancient Lightsaber and At Odds
  p1: {play: [Hero = character, "Relic = upgrade cost 2; action: put self on the bottom (owner p2 on Hero)"], deck: [Dodge]}
  p2: {deck: [Block]}
  steps:
    - p1: use Relic
  expect: {p1: {deck: [Dodge]}, p2: {deck: [Block, Relic]}}

- name: every player tied for the lowest total loses their dice
  source: arh clarifications, Battle of Wills
  script: |
    card 99001 "Contest"
      event
      cost 0
      play:
        losers = players lowest it.pool.value
        remove losers.pool
  p1: {pool: [2RD], hand: [Contest]}
  p2: {pool: [1MD, 1R]}
  steps:
    - p1: play Contest
  expect: {p1: {pool: []}, p2: {pool: []}}

- name: an effect that discards a droid cannot discard a character
  source: arh clarifications, EMP Grenades
  p1: {hand: ["Pulse = event cost 0; play: discard one of cards droid"]}
  p2: {play: [MagnaGuard, BB-8]}
  steps:
    - p1: play Pulse
  expect: {BB-8: in discard, MagnaGuard: in play}

- name: a count of your characters leaves out the defeated
  source: arh clarifications, General Hux
  p1:
    play: ["Hux = red character health 10; action: gain (count you.characters red) resources", Rebel Trooper]
    defeated: [First Order Stormtrooper]
  steps:
    - p1: use Hux
  expect: {p1: {resources: 2}}

- name: a special keeps and rerolls its die though its first effect failed
  source: arh clarifications, Grand Inquisitor's Lightsaber, Tobias Beckett and Val
  script: |
    card 99001 "Hunter"
      character
      health 10 die Sp 1R 1MD 1RD 1F - points 10
      special:
        turn one of opponent.pool character to showing blank
        take 1 resource from opponent
        gain 1 resource
        keep die
        reroll die
  p1:
    play: [Hunter]
    pool: [Hunter Sp]
  luck: [1MD]
  steps:
    - p1: resolve Hunter Sp
  expect: {p1: {pool: [Hunter 1MD], resources: 1}}

- name: a value of X falls as the dice that it counts leave the pool
  source: arh clarifications, ID9 Seeker Droid
  script: |
    card 99001 "Seeker"
      support
      cost 1  die XR XR XR XR XR XR
      x count you.pool titled self
  p1: {play: [Hero = character, A = Seeker, B = Seeker], pool: [A XR, B XR]}
  steps:
    - p1: [resolve A XR, resolve B XR]
  expect: {p1: {resources: 3}}

- name: shields are no part of remaining health
  source: arh clarifications, Mace Windu
  p1: {hand: ["Finish = event cost 0; play: defeat opponent.characters where it.remaining <= 2"]}
  p2: {play: [Weak = character (damage 8 shields 3), Other = character (damage 7)]}
  steps:
    - p1: play Finish
  expect: {Weak: defeated, Other: not defeated}

- name: a trigger on what a card costs to play sees the discounted cost
  source: arh clarifications, Port District
  p1:
    play: [Padawan, "Port = support cost 0; after any card is played by you if amount >= 3: gain 1 action"]
    hand: [Lightsaber]
    resources: 3
  steps:
    - p1: play Lightsaber
  expect: {p1: {resources: 1}, next: p2}

- name: an opponent's indirect damage is not damage that you deal, though you place it
  source: arh clarifications, Doctor Aphra
  p1: {pool: [2ID]}
  p2: {play: ["Doctor = character health 10; after you.characters is dealt damage by you: draw 1"]}
  steps:
    - p1: resolve 2ID
  expect: {Doctor: damage 2, p2: {hand: []}}

- name: rolling a character's dice as it falls leaves those in the pool alone
  source: arh clarifications, Greedo
  script: |
    card 99001 "Gunman"
      character
      health 1 die 1R 2R 2R 2R 2R 2R points 10
      before self is defeated:
        roll self.dice idle
        gain self.pool.value resources
  p1: {pool: [1MD]}
  p2:
    play: [Gunman (dice 2), Other = character]
    pool: [Gunman 1R]
  luck: [2R]
  steps:
    - p1: [resolve 1MD, pick Gunman]
  expect: {Gunman: defeated, p2: {resources: 3}}

- name: a special that removes a die is not a card's effect
  source: arh clarifications, Maul and Resilient
  p1: {play: [Rey, Rey's Staff (on Rey)], pool: [Rey's Staff Sp], hand: [Block], resources: 2}
  p2:
    play: ["Maul = character health 10 die 1MD 2MD 1R 1F 1Sh -; after self.dice is removed if by-effect: gain 1 resource (dice 2)"]
    pool: [Maul 1MD, Maul 2MD]
  steps:
    - p1: [resolve Rey's Staff Sp, pick Maul 1MD]
    - expect: {p2: {resources: 0}}
    - p2: pass
    - p1: play Block
  expect: {p2: {resources: 1}}

- name: an opponent made to activate a character chooses which
  source: arh clarifications, Rebel Traitor
  p1: {hand: ["Betray = event cost 0; play: by opponent: activate one of opponent.characters"]}
  p2: {play: [Rey, Finn]}
  steps:
    - p1: play Betray
    - p2: pick Finn
  expect: {Finn: exhausted, Rey: ready, p2: {pool: 1}}

- name: a blank is within a limit of zero
  source: arh clarifications, Unbreakable and Force Lightning
  p1: {hand: ["Endure = event cost 0; play: remove one of opponent.pool where it.value <= you.characters.shields"]}
  p2: {pool: ["-", 1RD]}
  steps:
    - p1: play Endure
  expect: {p2: {pool: [1RD]}}

- name: a cost of removing no dice is paid by doing nothing
  source: arh clarifications, Vandalize and Convergence
  script: |
    card 99001 "Wreck"
      event
      cost 0
      play:
        loot = one of supports
        pay remove loot.cost of you.pool character
        discard loot
  p1: {hand: [Wreck]}
  p2: {play: [Foe = character, Drudge Work]}
  steps:
    - p1: play Wreck
  expect: {Drudge Work: in discard}

- name: an event that resolves several dice may take one that was turned along the way
  source: arh clarifications, Clandestine Operation
  p1: {pool: [1F, "-"], hand: [All In], resources: 1}
  steps:
    - p1: [play All In, resolve 1F, pick -, side 1R, resolve 1R]
  expect: {p1: {resources: 1, pool: []}}

- name: dice that leave with a defeated character were not removed by a player
  source: arh clarifications, DJ
  p1: {play: ["Slicer = character health 10; after opponents.dice is removed by you: gain 1 resource"], pool: [1MD]}
  p2: {play: [Rey (damage 9), Other = character], pool: [Rey 1R]}
  steps:
    - p1: [resolve 1MD, pick Rey]
  expect: {p1: {resources: 0}, p2: {pool: []}}

- name: a unique card that makes its copies ordinary can be joined by one
  source: arh clarifications, Rex's Blaster Pistol
  script: |
    card 99001 "Sidearm"
      unique upgrade
      cost 0
      ongoing:
        (you.hand + you.cards) titled self loses unique if host titled "Rex"
  p1: {play: [Rex = character, Other = character, Old = Sidearm (on Rex)], hand: [New = Sidearm]}
  steps:
    - p1: [play New, pick Other]
  expect: {Old: on Rex, New: on Other, next: p2}

- name: a character defeated by an ability's cost has no die left for it to resolve
  source: arh clarifications and errata, Snoke
  script: |
    card 99001 "Leader"
      character
      health 10 points 10
      power action:
        pay pawn = deal 1 to one of you.characters - self
        resolve one of pawn.pool showing damage increased by 2
  p1:
    play: [Leader, Rey (damage 9)]
    pool: [Rey 1MD]
  steps:
    - p1: use Leader
  expect: {Rey: defeated, Pawn2: damage 0, next: p2}

- name: a second copy of a unique card put into play forces one of them out
  source: arh clarifications, Escape Craft
  p1: {play: ["Pilot = character health 10; action: put you.discard support into play", Old = 01032 (exhausted)], discard: [New = 01032]}
  steps:
    - p1: [use Pilot, pick Old]
  expect: {New: in play, Old: in discard}

- name: what follows a failed effect with then is skipped
  source: arh clarifications, Darth Vader's Meditation Chamber, Qui-Gon Jinn's Lightsaber, No Answer and Uneti Force Tree
  script: |
    card 99001 "Rest"
      event
      cost 0
      play:
        heal 1 from you.characters
        then draw 1
  p1: {hand: [Rest]}
  steps:
    - p1: play Rest
  expect: {p1: {hand: []}}

- name: a blank that counts as melee, with its value raised, deals damage
  source: arh clarifications, Advanced Training
  p1:
    play:
      - "Phasma = character health 10; ongoing: you.dice showing blank can resolve as melee"
      - "Drill = gray plot; before you.dice is resolved if symbol in damage: increase by 1"
    pool: ["-"]
  steps:
    - p1: [resolve - as melee, pick Pawn2]
  expect: {Pawn2: damage 1}

- name: an ability at the start of the round comes before the first turn
  source: arh clarifications, B-wing and Tactical Delay
  p2: {play: ["Early = character health 10; after the round begins: deal 1 to opponent.characters"]}
  steps:
    - p1: pass
    - p2: pass
  expect: {Pawn1: damage 1, round: 2, next: p1}

- name: a reroll triggered by a blank repeats until the blanks are gone
  source: arh clarifications, Han Solo's Dice
  p1: {play: [Han = 01046, "Luck = upgrade cost 0; after host.dice is rolled if that showing blank: may reroll that (on Han)"]}
  luck: ["-", "-", 2RD]
  steps:
    - p1: [activate Han, "yes", "yes"]
  expect: {p1: {pool: [Han 2RD]}}

- name: taking the battlefield by claiming it triggers an ability for either only once
  source: arh clarifications, Commander Pyre and Cruel Methods
  p1: {play: ["Pyre = character health 10; after any card battlefield is claimed by you: gain 1 resource; after any card battlefield is taken over by you if not you claimed: gain 1 resource"]}
  p2: {battlefield: Echo Base, pool: [1R]}
  steps:
    - p1: [claim, "no"]
  expect: {p1: {resources: 1}, battlefield: p1}

- name: an upgrade moved to your character is yours to control
  source: arh clarifications, Death Star Plans and Magna-Glove
  p1: {play: ["Thief = character health 10; action: attach opponent.upgrades to self"]}
  p2: {play: [Foe = character, Jetpack (on Foe)]}
  steps:
    - p1: use Thief
    - p2: pass
    - p1: activate Thief
  expect: {Jetpack: "controller p1, on Thief", p1: {pool: 1}}

- name: a character with three dice is elite
  source: arh clarifications, Jedi Trials
  p1: {play: [Din = 16063 (dice 3)], hand: ["Honour = event cost 0; play: gain (count you.characters elite) resources"]}
  steps:
    - p1: play Honour
  expect: {p1: {resources: 1}}

- name: a die already in the pool can be rolled and resolved
  source: arh clarifications, FN-2199's Riot Baton
  script: |
    card 99001 "Baton"
      upgrade
      cost 2 die 2R 2R 2R 2R 2R 2R
      after host is damaged:
        roll self.dice
        resolve self.pool
  p1:
    play: [Hero = character, Baton (on Hero)]
    pool: [Baton 2R, 1MD]
  steps:
    - p1: [resolve 1MD, pick Hero]
  expect: {p1: {resources: 2, pool: []}}

- name: the first of two options is carried out before the second is chosen
  source: arh clarifications, Jyn Erso's Blaster
  script: |
    card 99001 "Choice"
      event
      cost 0
      play:
        either 2: draw 1
        or: gain 1 resource
        or: heal 1 from you.characters
  p1: {hand: [Choice]}
  steps:
    - p1: [play Choice, option 1]
    - expect: {p1: {hand: 1}}
    - offers: [option 2, option 3]

- name: an opponent told to reveal a card chooses it
  source: arh clarifications, Rotten Deal
  p1: {hand: ["Deal = event cost 0; play: by opponent: reveal one of opponent.hand"]}
  p2: {hand: [Dodge, Block]}
  steps:
    - p1: play Deal
    - p2: pick Block
  expect: {p1: {sees: [Block]}}

- name: a die chosen first and turned if able may be one that cannot turn
  source: arh clarifications, Second Sister
  script: |
    card 99001 "Twist"
      event
      cost 0
      play:
        chosen = one of opponent.pool
        turn chosen to showing blank
  p1: {hand: [Twist]}
  p2: {play: [Sure = character die 1R 1R 1R 1R 1R 1R], pool: [Sure 1R, 2RD]}
  steps:
    - p1: [play Twist, pick Sure 1R]
  expect: {p2: {pool: [Sure 1R, 2RD]}}

- name: only the battlefields that were brought and set aside lend their claims
  source: arh clarifications, Ascension Gun
  p1: {play: ["Climber = character health 10; action: use the claim of one of players.aside battlefield"], aside: [Command Center], battlefield: Echo Base}
  p2: {aside: [Jedi Temple]}
  steps:
    - p1: use Climber
    - offers: [pick Command Center, pick Jedi Temple]

- name: a battlefield can be given away only by its controller
  source: arh clarifications, Hasty Exit
  script: |
    card 99001 "Exit"
      event
      cost 0
      play:
        by opponent: take control of battlefield in you.cards
        then gain 1 resource
  p1: {hand: [Exit]}
  p2: {battlefield: Echo Base}
  steps:
    - p1: play Exit
  expect: {p1: {resources: 0}, battlefield: p2}

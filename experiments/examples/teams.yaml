# What should Mace Windu cost? He is 13/17 now, and 11 stands for 11/15.
kind: teams
card: 18047
format: ARHS
points: 11..17
field: [standard]
target: 75% # made up: take the win rate of a character that you think is fair
games: 100000 # in all

"""The battle of edition 2: monsters declare their blows, and nothing is hidden.

Weapons, monsters, conditions, ground and encounters are data, in `rules`. What data cannot say is a shape, in
`shapes`, or an effect, which is one file in `effects`.
"""

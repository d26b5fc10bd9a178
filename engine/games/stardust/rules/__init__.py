"""The rules of Stardust Contenders."""

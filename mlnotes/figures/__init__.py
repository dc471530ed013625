"""Drawings that chapters and explorers share: functions from results to panels and charts."""

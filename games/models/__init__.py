from games.models.maps import SavedMap
from games.models.matches import Commitment, Match, Member, RiscRoom, Seat, Step
from games.models.pulse import Pulse
from games.models.social import ChatMessage, Mute, Rating, RatingChange

__all__ = [
    "ChatMessage",
    "Commitment",
    "Match",
    "Member",
    "Mute",
    "Pulse",
    "Rating",
    "RatingChange",
    "RiscRoom",
    "SavedMap",
    "Seat",
    "Step",
]

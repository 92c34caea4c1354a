"""Prints what ms_toollib makes of an EVF file once it has replayed the events."""

import json
import sys

import ms_toollib

video = ms_toollib.EvfVideo(sys.argv[1])
video.parse()
# Analysing sets these flags, so they are read first.
claims = video.is_fair or video.is_official
video.analyse()
last_time = video.events[-1].time
video.current_time = last_time + 1
print(
    json.dumps(
        {
            "claims": claims,
            "is_completed": video.is_completed,
            "bbbv_solved": video.bbbv_solved,
            # `video.bbbv` and `video.rtime` only echo the header.
            "bbbv": ms_toollib.cal_bbbv(video.board),
            "path": video.path,
            "last_millis": round(last_time * 1000),
        }
    )
)

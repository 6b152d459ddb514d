from concurrent.futures import ThreadPoolExecutor

import pytest

from testing.postgres import Cluster
from testing.processes import wait_for
from testing.site import Site

# Far more than the web process has threads: if each waited its turn for the pool, the last would time out.
CROWD = 100


@pytest.mark.postgres
def test_a_crowd_gets_503_while_postgresql_is_away_and_the_site_recovers():
    with Cluster(fsync="off") as cluster, Site(with_worker=False, DATABASE_URL=cluster.url) as site:
        guest = site.guest()
        cluster.stop("immediate")
        with ThreadPoolExecutor(CROWD) as crowd:
            answers = list(
                crowd.map(lambda _: site.client().get("/choose/", headers=guest.headers), range(CROWD))
            )
        assert {(answer.status_code, answer.headers["Retry-After"]) for answer in answers} == {(503, "2")}
        assert guest.get("/static/js/site.js").status_code == 200

        cluster.start()
        wait_for(lambda: guest.get("/choose/").ok, "the site to recover")
